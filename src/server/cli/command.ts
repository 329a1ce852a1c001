import { type ParseArgsConfig, parseArgs } from 'node:util'
import { type Deps, openDeps } from '#platform/deps'
import { readEnv } from '#platform/env'
import { upgradeData } from '../upgrade-data.js'

/** What a command has to say: `json` with `--json`, else `text`. It exits 1 if it `failed`. */
export interface Answer {
  json: unknown
  text: string
  failed?: boolean
}

export interface Command {
  usage: string
  summary: string
  /** One that prints for itself has no answer. */
  run(args: string[], wantsJson: boolean): Promise<Answer | undefined>
}

/** Wrong usage, which exits 2. */
export class UsageError extends Error {}

type Options = NonNullable<ParseArgsConfig['options']>
type Parsed<T extends Options> = ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>>

export function readArguments<const T extends Options>(args: string[], options: T, maxPositionals: number): Parsed<T> {
  let parsed: Parsed<T>
  try {
    parsed = parseArgs({ args, options, allowPositionals: true })
  } catch (error) {
    throw new UsageError((error as Error).message)
  }
  const extra = parsed.positionals[maxPositionals]
  if (extra !== undefined) throw new UsageError(`Unexpected argument '${extra}'`)
  return parsed
}

/** Opens and migrates the database for the length of a command. */
export async function withDeps<T>(
  work: (deps: Deps) => Promise<T>,
  overrides: Record<string, string> = {},
): Promise<T> {
  const deps = await openDeps(readEnv({ ...process.env, ...overrides }), { serving: false })
  try {
    await upgradeData(deps)
    return await work(deps)
  } finally {
    await deps.db.close()
  }
}
