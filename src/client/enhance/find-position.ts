import type { Point } from '#model/locator'

const TIMEOUT_MS = 10_000

/** Nothing if the customer refuses, or the device is unsure by more than `maxMeters`. */
export function findPosition(maxMeters: number): Promise<Point | undefined> {
  return new Promise((resolve) =>
    navigator.geolocation.getCurrentPosition(
      ({ coords }) =>
        resolve(coords.accuracy <= maxMeters ? { lat: coords.latitude, lng: coords.longitude } : undefined),
      () => resolve(undefined),
      { timeout: TIMEOUT_MS },
    ),
  )
}
