/** Code 128, which any till's scanner reads, on white with its quiet zone. */
const LOOK = { bcid: 'code128', scale: 5, height: 16, paddingwidth: 12, backgroundcolor: 'ffffff' }

/** The encoder is large, so it loads late. */
const loadEncoder = async () => (await import('bwip-js/node')).default

export async function drawBarcode(cardNumber: string): Promise<Buffer> {
  return (await loadEncoder()).toBuffer({ ...LOOK, text: cardNumber })
}

/** For a page that must hold its barcode within itself. */
export async function barcodeDataUrl(cardNumber: string): Promise<string> {
  return `data:image/svg+xml;base64,${btoa((await loadEncoder()).toSVG({ ...LOOK, text: cardNumber }))}`
}
