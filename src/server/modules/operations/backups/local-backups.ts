import { readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { BackupFile } from '#model/operations'
import { readSettings } from '#modules/settings'
import { DAY } from '#platform/clock'
import { backupName, DRAFT_PREFIX, isBackupName } from '#platform/database/backup-file'
import type { Deps } from '#platform/deps'

const NIGHTLY = 'nightly'

export function nightlyBackupFile({ env }: Deps): string {
  return join(env.backupDir, backupName(NIGHTLY))
}

export function isNightlyBackup(name: string): boolean {
  return name.startsWith(`${NIGHTLY}-`) && isBackupName(name)
}

/** Newest first. */
export async function listBackups(deps: Deps): Promise<BackupFile[]> {
  return (await filesIn(deps.env.backupDir)).filter(({ name }) => isBackupName(name))
}

/** Removes old nightly backups, and drafts that a crash left. Any other file is the operator's. */
export async function pruneBackups(deps: Deps): Promise<void> {
  const { backupsKept } = await readSettings(deps)
  const files = await filesIn(deps.env.backupDir)
  const nightly = files.filter(({ name }) => isNightlyBackup(name))
  const drafts = files.filter(({ name, madeAt }) => name.startsWith(DRAFT_PREFIX) && madeAt < Date.now() - DAY)
  const old = backupsKept > 0 ? nightly.slice(backupsKept) : []
  for (const { name } of [...old, ...drafts]) await rm(join(deps.env.backupDir, name), { recursive: true, force: true })
}

async function filesIn(folder: string): Promise<BackupFile[]> {
  const files: BackupFile[] = []
  for (const name of await readdir(folder).catch(() => [])) {
    const found = await stat(join(folder, name)).catch(() => undefined)
    if (found) files.push({ name, bytes: found.size, madeAt: Math.round(found.mtimeMs) })
  }
  return files.sort((a, b) => b.madeAt - a.madeAt)
}
