import { execFile } from 'node:child_process'
import { HOUR } from './clock.js'
import type { Deps } from './deps.js'
import { parseJson } from './json.js'
import { projectPath } from './project.js'

/**
 * Runs one of our commands on the same data, in a process of its own: a query over every row of SQLite would
 * otherwise stop the server from answering. Returns its JSON answer, or throws its refusal.
 */
export function runOwnCommand({ env, mode }: Deps, ...args: string[]): Promise<unknown> {
  const same = {
    DATA_DIR: env.dataDir,
    BACKUP_DIR: env.backupDir,
    DATABASE_URL: env.databaseUrl,
    SECRET_KEY: env.secretKey,
    DEMITASSE_MODE: mode,
  }
  const options = { env: { ...process.env, ...same }, timeout: 12 * HOUR, maxBuffer: 2 ** 28 }

  return new Promise((resolve, reject) => {
    execFile(process.execPath, [projectPath('bin', 'demitasse.js'), ...args, '--json'], options, (error, stdout) => {
      const answer = parseJson(stdout) as { error?: { message: string } } | undefined
      if (answer && !answer.error) return resolve(answer)
      reject(new Error(answer?.error?.message ?? `It ended without an answer (${error?.signal ?? error?.code}).`))
    })
  })
}
