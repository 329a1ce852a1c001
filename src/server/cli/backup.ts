import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { writeBackup } from '#platform/database/backup-file'
import { requireMatchingKey, secretKeyFile } from '#platform/secret-key'
import { type Command, readArguments, UsageError, withDeps } from './command.js'

export const backup: Command = {
  usage: 'demitasse backup FILE [--no-encrypt]',
  summary: 'Copies the database while it is in use, encrypted under SECRET_KEY',

  async run(args) {
    const { values, positionals } = readArguments(args, { 'no-encrypt': { type: 'boolean' } }, 1)
    const [name] = positionals
    if (!name) throw new UsageError('Name the file to write')
    const file = resolve(name)

    return withDeps(async ({ db, env }) => {
      const secretKey = values['no-encrypt'] ? null : await requireMatchingKey(db, env, 'this database')
      await writeBackup(file, secretKey, db.copyTo)
      const keyFile = secretKeyFile(env)
      const key = keyFile ? `SECRET_KEY (in ${keyFile})` : 'SECRET_KEY'
      const reminder = `Keep a copy of ${key} off this machine. It is not in the backup, which can't be restored without it.`
      return { json: { file, bytes: statSync(file).size, reminder }, text: `Backed up to ${file}.\n${reminder}` }
    })
  },
}
