import type { PushedMessage } from '#model/offline'
import { worker } from './scope.js'

/** By its tag, a message that is delivered twice is shown once. */
export function showMessage({ title, path, ...options }: PushedMessage): Promise<void> {
  return worker.registration.showNotification(title, { ...options, tag: path, data: path })
}

export async function openMessage(notification: Notification): Promise<void> {
  notification.close()
  const windows = await worker.clients.matchAll({ type: 'window' })
  const open = windows.find(({ url }) => new URL(url).pathname === notification.data)
  await (open ? open.focus() : worker.clients.openWindow(notification.data))
}
