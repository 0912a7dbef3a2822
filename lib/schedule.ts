import "./listeners";
import { raiseDueServices } from "@/lib/care/contracts/raise-services";
import { forgetVisitors } from "@/lib/directory/accounts/visitors";
import { runOutbox } from "@/lib/messaging/delivery/background";
import { remindOfContracts } from "@/lib/messaging/updates/remind-contracts";
import { SYSTEM } from "@/lib/platform/access/actor";
import { copyToSecondFolder } from "@/lib/platform/backups/copy";
import { backUpAndCopy } from "@/lib/platform/backups/daily";
import { mergeSearchEntries } from "@/lib/platform/database/search-entries";
import { tidyDatabase } from "@/lib/platform/database/tidy-database";
import type { Job } from "@/lib/platform/schedule/scheduler";
import { refreshRepeats } from "@/lib/service/calls/repeat-marks";
import { sweep } from "@/lib/service/media/sweep";

const MINUTE = 60_000;

/** Everything that happens by the clock. `GET cron` runs it in this order: what makes messages first, and slow work last. */
export const JOBS = {
  services: { everyMs: MINUTE, run: () => raiseDueServices(SYSTEM, {}) },
  contractReminders: { everyMs: MINUTE, run: () => remindOfContracts(SYSTEM, {}) },
  outbox: { everyMs: 5000, overlaps: true, run: runOutbox },
  uploads: { everyMs: 60 * MINUTE, run: sweep },
  visitors: { everyMs: 60 * MINUTE, run: () => forgetVisitors(SYSTEM, {}) },
  backup: { everyMs: 30 * MINUTE, run: backUpAndCopy },
  // Often, since a drive may be plugged in for only a short while.
  backupCopy: { everyMs: 5 * MINUTE, run: copyToSecondFolder },
  vacuum: { everyMs: 10 * MINUTE, run: () => tidyDatabase(SYSTEM, {}) },
  search: { everyMs: MINUTE, run: () => mergeSearchEntries(SYSTEM, {}) },
  repeats: { everyMs: MINUTE, run: () => refreshRepeats(SYSTEM, {}) },
} satisfies Record<string, Job>;
