import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { writeBackup } from '#platform/database/backup-file'
import { secretKeyFile } from '#platform/secret-key'
import { type Command, readArguments, UsageError, withDeps } from './command.js'

export const backup: Command = {
  usage: 'demitasse backup FILE',
  summary: 'Copies the database while it is in use',

  async run(args) {
    const [name] = readArguments(args, {}, 1).positionals
    if (!name) throw new UsageError('Name the file to write')
    const file = resolve(name)

    return withDeps(async ({ db, env }) => {
      await writeBackup(file, db.copyTo)
      const keyFile = secretKeyFile(env)
      const key = keyFile ? `SECRET_KEY (in ${keyFile})` : 'SECRET_KEY'
      const reminder = `Keep a copy of ${key} elsewhere. It is not in the backup, which can't be restored without it.`
      return { json: { file, bytes: statSync(file).size, reminder }, text: `Backed up to ${file}.\n${reminder}` }
    })
  },
}
