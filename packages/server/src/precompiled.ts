import type { Compilable, CompiledQuery } from 'kysely';
import type { Db } from './tables.js';

export type Query<Given, Row> = (db: Db, given: Given) => Promise<Row[]>;

/** Stands for any value by its name. Being a symbol, it throws if a query tries to compute with it. */
const blanks = new Proxy({}, { get: (_, name: string) => Symbol(name) });

/**
 * A query that is built and compiled once, since that costs Kysely more than running it costs the database.
 * `build` may only place what it is given, so the query has one shape.
 */
export function precompiled<Given extends object, Row>(
  build: (db: Db, given: Given) => Compilable<Row>,
): Query<Given, Row> {
  // A database and all its transactions share one adapter.
  const byAdapter = new WeakMap<object, CompiledQuery<Row>>();
  return async (db, given) => {
    const { adapter } = db.getExecutor();
    if (!byAdapter.has(adapter)) byAdapter.set(adapter, build(db, blanks as Given).compile());
    const query = byAdapter.get(adapter)!;
    const parameters = query.parameters.map((each) =>
      typeof each === 'symbol' ? given[each.description as keyof Given] : each,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
