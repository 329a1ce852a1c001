import type { ReactElement } from 'react'

const PATHS = {
  alert: 'M12 3 2.5 20h19L12 3ZM12 10v4.5M12 17.4v.1',
  barcode: 'M4 6v12M7.5 6v12M11 6v12M13 6v12M16.5 6v12M20 6v12',
  bell: 'M4.5 17.5 6 15v-5a6 6 0 0 1 12 0v5l1.5 2.5h-15ZM10 20.5h4',
  download: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
  eye: 'M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12ZM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z',
  info: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM12 11v5.5M12 7.6v.1',
  key: 'M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9ZM11.3 12.2 20 3.5M16.5 7l3 3',
  lines: 'M4 7h16M4 12h16M4 17h16',
  chart: 'M4 4v16h16M8.5 16v-4M13 16V8M17.5 16v-6',
  locate: 'M12 5.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13ZM12 2.5v3M12 18.5v3M2.5 12h3M18.5 12h3M12 11.9v.2',
  pause: 'M9 5.5v13M15 5.5v13',
  play: 'M8.5 5.5v13l10-6.5-10-6.5Z',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  refresh: 'M19.5 12a7.5 7.5 0 1 1-2.4-5.5M19 3.5v4h-4',
  shield: 'M12 3 4.5 6v6c0 5 4 8 7.5 9 3.5-1 7.5-4 7.5-9V6L12 3ZM9 12l2.2 2.2L15 10',
  star: 'm12 3.5 2.6 5.5 5.9.8-4.3 4.2 1 6-5.2-2.9L6.8 20l1-6-4.3-4.2 5.9-.8L12 3.5Z',
  swap: 'M5 8.5h14M15.5 5 19 8.5 15.5 12M19 15.5H5M8.5 12 5 15.5 8.5 19',
  wallet: 'M4 7.5V18a2 2 0 0 0 2 2h14V8H6a2 2 0 0 1 0-4h11v4M16 14h.1',
  back: 'm14.5 5-7 7 7 7',
  bag: 'M5.5 8h13l1 12.5h-15L5.5 8ZM9 11V6.5a3 3 0 0 1 6 0V11',
  board: 'M4 4h4.5v16H4zM9.75 4h4.5v10h-4.5zM15.5 4H20v13h-4.5z',
  car: 'M4 17v-5l2-6h12l2 6v5H4ZM4 12h16M6.5 17v2M17.5 17v2M7.5 14.5h.1M16.4 14.5h.1',
  card: 'M3 7a2 2 0 0 1 2-2h14a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V7ZM3 10h18M6.5 15h4',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM12 7.5V12l3 2',
  close: 'm6 6 12 12M18 6 6 18',
  cup: 'M4 9h13v4a6 6 0 0 1-6 6h-1a6 6 0 0 1-6-6V9ZM17 10.5h1.25a2.5 2.5 0 0 1 0 5H16.5M8.5 3.5v2.5M12.5 3.5v2.5',
  down: 'm6 9.5 6 6 6-6',
  edit: 'm4 20 1-4.5L16.5 4 20 7.5 8.5 19 4 20ZM14 6.5l3.5 3.5',
  forward: 'm9.5 5 7 7-7 7',
  gift: 'M4 9h16v4H4zM5.5 13v7.5h13V13M12 9v11.5M12 9C7 9 7 4 9.5 4S12 9 12 9s0-5 2.5-5S17 9 12 9',
  heart: 'M12 20S3.5 15 3.5 9a4.5 4.5 0 0 1 8.5-2 4.5 4.5 0 0 1 8.5 2c0 6-8.5 11-8.5 11Z',
  home: 'M4 20V10.5L12 4l8 6.5V20h-5.5v-5.5h-5V20H4Z',
  lock: 'M5.5 10.5h13V20h-13zM8.5 10.5v-3a3.5 3.5 0 0 1 7 0v3',
  mail: 'M3.5 5.5h17v13h-17zM3.5 7l8.5 6.5L20.5 7',
  minus: 'M6 12h12',
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM4.5 20.5a7.5 5.5 0 0 1 15 0',
  phone:
    'M7.5 3h9A1.5 1.5 0 0 1 18 4.5v15a1.5 1.5 0 0 1-1.5 1.5h-9A1.5 1.5 0 0 1 6 19.5v-15A1.5 1.5 0 0 1 7.5 3ZM11 17.5h2',
  pin: 'M12 21.5s7-6 7-11.5a7 7 0 0 0-14 0c0 5.5 7 11.5 7 11.5ZM12 7.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5Z',
  plus: 'M6 12h12M12 6v12',
  receipt: 'M6 3h12v18l-3-2-3 2-3-2-3 2V3ZM9.5 8h5M9.5 12h5',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13ZM15.5 15.5l5 5',
  sliders: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4ZM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z',
  store:
    'M3.5 9.5 5 4h14l1.5 5.5a2.8 2.8 0 0 1-5.6 0 2.9 2.9 0 0 1-5.8 0 2.8 2.8 0 0 1-5.6 0ZM5 12.5V20h14v-7.5M10 20v-4.5h4V20',
  trash: 'M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13',
}

export type IconName = keyof typeof PATHS

/** Always beside words, or inside a control that has a label of its own. */
export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
