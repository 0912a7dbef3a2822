import { whatsappChannel } from "@/lib/broadcasts/whatsapp-channel";
import { pushChannel } from "@/lib/notifications/push-channel";
import type { Channel, ChannelName } from "./channel";

export const CHANNELS: Record<ChannelName, Channel> = { push: pushChannel, whatsapp: whatsappChannel };
