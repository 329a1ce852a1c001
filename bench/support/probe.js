// Preloaded into each server, so that all of them are measured in the same way.
import { readFileSync } from 'node:fs'

/** On Linux `maxRSS` begins at the size of the parent process, which may be the larger. */
function readPeakKb() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1])
}

process.on('message', (message) => {
  // Leaving through `exit` lets `--cpu-prof` write its file.
  if (message === 'exit') process.exit()
  const { user, system } = process.cpuUsage()
  process.send({ cpuMs: (user + system) / 1000, peakMb: readPeakKb() / 1024 })
})
process.on('disconnect', () => process.exit())
