import { sized } from '../../support/options.js'

const FIRST_RATE = sized(12, 2)
/** Beyond it, the members would all be in the middle of a visit. */
const MAX_RATE = sized(90, 3)
const GROWTH = 1.5
const STEP_SECONDS = sized(5, 2)
/** Every board fetches itself again once a minute, so only a whole minute has its share of that. */
const HOLD_SECONDS = sized(60, 2)
const MAX_HOLDS = sized(4, 1)
const BACKING_OFF = 0.85

/** Short steps find about where the server stops keeping up, and a rate counts once it is also held for long. */
export async function findHeldRate(runStep) {
  await runStep(FIRST_RATE, STEP_SECONDS)
  let passedRate
  let failedRate
  async function tryRate(rate, seconds) {
    const step = await runStep(rate, seconds)
    if (step.isHeld) passedRate = rate
    else failedRate = rate
    return step.isHeld ? step : undefined
  }

  for (let rate = FIRST_RATE; rate <= MAX_RATE && !failedRate; rate *= GROWTH) await tryRate(rate, STEP_SECONDS)
  if (passedRate && failedRate) await tryRate(Math.sqrt(passedRate * failedRate), STEP_SECONDS)

  const briefRate = passedRate
  const firstHold = briefRate ?? FIRST_RATE / GROWTH
  for (let hold = 0; hold < MAX_HOLDS; hold++) {
    const held = await tryRate(firstHold * BACKING_OFF ** hold, HOLD_SECONDS)
    if (held) return { held, briefRate, failedRate }
  }
  return { briefRate, failedRate }
}
