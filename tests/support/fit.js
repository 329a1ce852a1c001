/** A small phone; a desktop zoomed to 200%; and a desktop whose text alone is doubled. */
const SCREENS = [
  { width: 320, height: 640, text: '100%' },
  { width: 640, height: 400, text: '100%' },
  { width: 1280, height: 800, text: '200%' },
]

/** What sticks out of the window, or out of a card or a dialog's panel, on each of those screens. */
export async function misfits(page) {
  const original = page.viewportSize()
  const faults = []
  for (const { text, ...size } of SCREENS) {
    await page.setViewportSize(size)
    const overflowing = await page.evaluate((fontSize) => {
      const root = document.documentElement
      root.style.fontSize = fontSize
      const boxes = [root, ...document.querySelectorAll('.card:not(.scrolls), .sheet__panel, .dialog__panel')]
      const names = boxes
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.className || 'the page')
      root.style.fontSize = ''
      return names
    }, text)
    faults.push(...overflowing.map((name) => `${name} overflows at ${size.width} px, with text at ${text}`))
  }
  await page.setViewportSize(original)
  return faults
}
