import { addDays, daysBetween } from './days.js';
import { precompiled } from './precompiled.js';
import type { Site } from './site.js';

/** Days are read this many at a time, so a streak costs its own length and not the player's whole history. */
const DAYS_AT_ONCE = 32;

const findDays = precompiled((db, { player, type, last }: { player: string; type: string; last: string }) =>
  db
    .selectFrom('attempts')
    .select('date')
    .distinct()
    .where((where) => where.and({ player_id: player, type, status: 'ranked' }))
    .where('date', '<=', last)
    .orderBy('date', 'desc')
    .limit((where) => where.lit(DAYS_AT_ONCE)),
);

/** Days in a row with a ranked result, up to today or yesterday. */
export async function streakOf(site: Site, player: string, type: string): Promise<number> {
  const today = site.today();
  let days = await findDays(site.db, { player, type, last: today });
  const newest = days[0]?.date === today ? today : addDays(today, -1);
  let streak = 0;
  for (;;) {
    for (const { date } of days) {
      if (daysBetween(date, newest) !== streak) return streak;
      streak++;
    }
    if (days.length < DAYS_AT_ONCE) return streak;
    days = await findDays(site.db, { player, type, last: addDays(newest, -streak) });
  }
}
