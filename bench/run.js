// npm run bench [PART...]
//
// Prints the figures of docs/developers/performance.md, as Markdown. Progress goes to standard error.
import { availableParallelism, cpus, loadavg } from 'node:os'
import { checkout } from './parts/checkout.js'
import { menu } from './parts/menu.js'
import { pages } from './parts/pages.js'
import { scale } from './parts/scale.js'
import { start } from './parts/start.js'

const PARTS = { menu, checkout, start, pages, scale }

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)
if (!names.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`Usage: npm run bench [${Object.keys(PARTS).join('] [')}]`)
  process.exit(2)
}

const machine = `${availableParallelism()} cores of ${cpus()[0].model}`
console.log(
  `Node ${process.versions.node} on ${machine}, with a load average of ${loadavg()[0].toFixed(1)} at the start.`,
)
for (const name of names) {
  const startedAt = performance.now()
  console.log(`\n${await PARTS[name]()}`)
  console.error(`(${name} took ${Math.round((performance.now() - startedAt) / 1000)} s)`)
}
