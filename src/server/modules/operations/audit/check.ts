import type { Reader } from '#platform/database/index'

/** One invariant. `find` is a single statement, so that it sees one moment even while orders come in. */
export interface Check {
  /** Completes "{id} …". */
  problem: string
  find(sql: Reader): Promise<{ id: string }[]>
}
