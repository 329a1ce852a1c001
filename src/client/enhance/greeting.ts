import { timeOfDay } from '#model/time-of-day'

// Without a store the server has guessed the time zone, which this device knows.
const heading = document.querySelector<HTMLElement>('[data-greetings]')
if (heading) {
  const { now, ...greetings } = JSON.parse(heading.dataset.greetings ?? '')
  heading.textContent = greetings[timeOfDay(new Date(now).getHours())]
}
