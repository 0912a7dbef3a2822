import { whatsappChannel } from "@/lib/messaging/broadcasts/whatsapp-channel";
import { pushChannel } from "@/lib/messaging/notifications/push-channel";
import type { Channel, ChannelName } from "@/lib/platform/outbox/channel";

export const CHANNELS: Record<ChannelName, Channel> = { push: pushChannel, whatsapp: whatsappChannel };
