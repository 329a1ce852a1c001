/** Lets the browser paint and answer a tap before going on. */
export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve))
