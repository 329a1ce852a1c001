import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const PEERS = fileURLToPath(new URL('../peers', import.meta.url))
export const CACHE = fileURLToPath(new URL('../.cache', import.meta.url))

const scratches = []
process.on('exit', () => {
  for (const folder of scratches) rmSync(folder, { recursive: true, force: true })
})

/** Beside the project and not in the system's temporary folder, which may be memory and so never sync a disk. */
export function scratchFolder() {
  mkdirSync(CACHE, { recursive: true })
  const folder = mkdtempSync(join(CACHE, 'scratch-'))
  scratches.push(folder)
  return folder
}

export function copyFolder(folder) {
  const copy = scratchFolder()
  cpSync(folder, copy, { recursive: true })
  return copy
}
