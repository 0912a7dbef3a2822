import { whatsappChannel } from "@/lib/messaging/broadcasts/whatsapp-channel";
import { pushChannel } from "@/lib/messaging/notifications/push-channel";
import { actOnFailedUpdate, sendUpdate } from "@/lib/messaging/updates/send-update";
import { isNight } from "@/lib/messaging/updates/timing";
import type { Channel, ChannelName } from "@/lib/platform/outbox/channel";

/** Updates and broadcasts share one channel, and so the provider's rate. */
const whatsapp: Channel = {
  ...whatsappChannel,
  send: (db, message) => (message.ahead ? sendUpdate : whatsappChannel.send)(db, message),
  async afterReceipt(db, receipt): Promise<void> {
    await whatsappChannel.afterReceipt?.(db, receipt);
    await actOnFailedUpdate(db, receipt);
  },
  isQuiet: isNight,
};

export const CHANNELS: Record<ChannelName, Channel> = { push: pushChannel, whatsapp };
