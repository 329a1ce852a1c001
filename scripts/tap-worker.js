// Runs the tap files that its parent names, one after another, each as a subtest with its own hooks.
import { once } from 'node:events'
import { pathToFileURL } from 'node:url'
import root from 'tap'

const MAX_FILE_MS = 300_000
const TOP_LEVEL_CALLS = ['test', 'teardown', 'beforeEach', 'afterEach']

async function nextFile() {
  // tap unrefs the channel, which would let the process end while it waits.
  process.channel.ref()
  process.send('ready')
  return (await once(process, 'message'))[0]
}

/** A file imports the root, so that it also runs by itself. While it loads, its calls go to `t` instead. */
async function loadInto(t, file) {
  const own = Object.fromEntries(TOP_LEVEL_CALLS.map((name) => [name, root[name]]))
  for (const name of TOP_LEVEL_CALLS) root[name] = (...args) => t[name](...args)
  await import(pathToFileURL(file)).finally(() => Object.assign(root, own))
}

for (let file = await nextFile(); file; file = await nextFile()) {
  await root.test(file, { timeout: MAX_FILE_MS }, (t) => loadInto(t, file))
}
process.disconnect()
