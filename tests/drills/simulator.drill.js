import { spawnSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { plant } from './crash/planted-bugs.js'

/** Faults of release 0.1.0, put back: a built file, a piece of it, what goes there instead, and the rule that it breaks. */
const FAULTS = {
  'a customer cancels an order whose Stars they have spent': [
    ['modules/loyalty/stars/spent-earnings.js', 'await undo();', 'await undo(); return false;'],
    /kept rewards of \d+ Stars/,
  ],
  'spending counts against every gift that was merged into a card': [
    [
      'modules/stored-value/cards/money-trail.js',
      'cents: held.get(sourceId) ?? 0',
      'cents: (held.get(sourceId) ?? 0) - sum([...spentOn.values()].map((on) => centsIn(on) - (on.get(sourceId) ?? 0)))',
    ],
    /kept \d+ cents of reversed payments/,
  ],
}

t.setTimeout(1_800_000)

for (const [name, [fault, rule]] of Object.entries(FAULTS)) {
  t.test(`the simulator finds that ${name}`, { timeout: 900_000 }, async (t) => {
    const { root, remove } = plant(fault)
    t.teardown(remove)
    for (const folder of ['tests/support', 'tests/simulator']) cpSync(folder, join(root, folder), { recursive: true })
    const { stderr } = spawnSync('node', ['tests/simulator/run.js', '--steps', '10000'], {
      cwd: root,
      encoding: 'utf8',
    })
    const [verdict] = /Seed \w+, run \d+: .*/.exec(stderr) ?? [stderr]
    t.match(verdict, rule)
    t.comment(verdict)
  })
}
