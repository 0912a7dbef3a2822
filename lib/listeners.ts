import { notifyAssigned } from "@/lib/messaging/notifications/notify-assigned";
import { setCallListeners } from "@/lib/service/calls/change/announce";

// Everything that follows from a change to calls, in the order that it runs. Each adapter imports this file.
setCallListeners([notifyAssigned]);
