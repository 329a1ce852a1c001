import type { Deps } from '#platform/deps'
import { writeKeyValue } from '#platform/key-values'
import { addSampleChain } from './sample-chain.js'
import { addDemoSignIns, type DemoSignIns } from './sign-ins.js'

export async function prepareDemo(deps: Deps): Promise<DemoSignIns> {
  if (deps.env.demoData) {
    await deps.db.tx(async (tx) => {
      // Nodes that start together take turns on this row.
      await writeKeyValue(tx, 'demo-data', 'on')
      await addSampleChain(tx)
    })
  }
  return addDemoSignIns(deps)
}
