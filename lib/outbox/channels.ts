import { pushChannel } from "@/lib/notifications/push-channel";
import type { Channel, ChannelName } from "./channel";

export const CHANNELS: Record<ChannelName, Channel> = { push: pushChannel };
