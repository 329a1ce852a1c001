import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Pool } from 'undici'
import { freePort } from '../../tests/support/server.js'
import { CACHE } from './folders.js'

const PROBE = new URL('probe.js', import.meta.url).href
const MAX_START_MS = 180_000

/** Starts `node ...args` on a loopback port of its own, and waits until `firstRequest` is answered with a 200. */
export async function startServer({ name, args, env, cwd, firstRequest = { path: '/', method: 'GET' } }) {
  const port = await freePort()
  const url = `http://127.0.0.1:${port}`
  const profiling = process.env.PROFILE === name ? ['--cpu-prof', `--cpu-prof-dir=${join(CACHE, 'profiles')}`] : []
  const startedAt = performance.now()
  const child = spawn(process.execPath, [...profiling, '--import', PROBE, ...args], {
    cwd,
    env: { PATH: process.env.PATH, HOST: '127.0.0.1', PORT: String(port), PUBLIC_URL: url, ...env },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  })
  const exited = once(child, 'exit')
  const pool = new Pool(url)

  for (;;) {
    const answer = await pool.request(firstRequest).catch(() => undefined)
    await answer?.body.dump()
    if (answer?.statusCode === 200) break
    if (answer || child.exitCode !== null || performance.now() - startedAt > MAX_START_MS) {
      throw new Error(`${name} did not start${answer ? `: it answered ${answer.statusCode}` : ''}`)
    }
    await sleep(10)
  }

  return {
    name,
    url,
    pool,
    startMs: performance.now() - startedAt,
    /** The whole process so far: every thread, in user and system mode. */
    async usage() {
      child.send('usage')
      return (await once(child, 'message'))[0]
    },
    async stop() {
      await pool.destroy()
      if (child.connected) child.send('exit')
      await exited
    },
  }
}
