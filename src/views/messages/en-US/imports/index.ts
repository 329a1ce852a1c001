import type { Brand } from '../../brand.js'

const some = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`

export const importMessages = (_brand: Brand) => ({
  imports: {
    title: 'Import and export',
    lead: 'Drop in the file that you have. You will see exactly what it does before anything changes.',
    kinds: { stores: 'Stores', menu: 'Menu', members: 'Members', cards: 'Cards', orders: 'Orders', ledger: 'Ledger' },
    upload: {
      title: 'Import a file',
      kind: 'What is in it?',
      hints: {
        stores: 'A store list, a Google Business Profile file or GeoJSON',
        menu: 'From Square, Toast, Clover, Loyverse, Shopify or a spreadsheet',
        members: 'Email addresses, names and points',
        cards: 'Gift card numbers and balances',
      },
      file: 'File',
      fileHint: 'CSV, XLSX, JSON or GeoJSON, up to 100 MB and 1,000,000 rows.',
      submit: 'Check the file',
    },
    exports: { title: 'Export', lead: 'Each is a CSV file that any spreadsheet opens.' },
    invitations: {
      title: 'Invite imported members',
      waiting: (count: number) =>
        `${some(count, 'member has', 'members have')} not been invited to set a password. Their Stars and cards wait until they do.`,
      invited: (count: number) => `${some(count, 'invited member has', 'invited members have')} yet to set a password.`,
      send: (count: number) => `Send ${some(count, 'invitation')}`,
      onTheirWay: 'The invitations are on their way.',
    },
    recent: {
      title: 'The last 7 days',
      file: 'Import',
      status: 'Status',
      rows: 'Rows',
      author: 'By',
      started: 'Started (UTC)',
    },
    statuses: {
      checking: 'Checking',
      checked: 'Not imported yet',
      importing: 'Importing',
      done: 'Imported',
      stopped: 'Stopped',
    },
    run: {
      titles: { stores: 'Import stores', menu: 'Import a menu', members: 'Import members', cards: 'Import cards' },
      source: (format: string, origin: string | null, rows: number) =>
        origin
          ? `Recognised as ${origin}: ${format} with ${some(rows, 'row')}.`
          : `Read as ${format} with ${some(rows, 'row')}.`,
      checking: 'Checking every row',
      checkingText: 'Nothing is being changed.',
      importing: 'Importing',
      importingText: 'You can leave this page. Customers can order as usual meanwhile.',
      refresh: 'Refresh',
      stopped: 'This stopped before it had finished. Check the file again: whatever came in will not come in twice.',
      done: 'The import has finished.',
      onward: {
        stores: 'See the stores',
        menu: 'See the menu',
        members: 'Invite the members',
        cards: 'Look up a card',
      },
      ready: 'Nothing has changed yet. This is what the file will do.',
      nothingToDo: 'There is nothing in this file to add or change.',
      confirm: (rows: number) => `Import ${some(rows, 'row')}`,
      confirmValid: (rows: number, invalid: number) =>
        `Import ${some(rows, 'row')} and skip ${invalid.toLocaleString('en-US')}`,
      discard: 'Discard this file',
    },
    findings: {
      created: 'New',
      updated: 'Changed',
      unchanged: 'Unchanged',
      skipped: 'Invalid',
      totals: {
        prices: 'Sum of prices',
        balances: 'Opening balances',
        stars: 'Opening Stars',
        products: 'Products',
        offSale: 'Products off sale',
        options: 'Options',
        optionGroups: 'Option groups',
        withoutHours: 'Stores without hours',
      },
      invalidRows: 'Invalid rows',
      download: 'Download the invalid rows',
      warnings: 'Warnings',
      changes: 'New and changed',
      row: 'Row',
      reason: 'Reason',
      what: 'What',
      change: 'Change',
      details: 'Details',
      showing: (shown: number, all: number) => `Showing ${shown} of ${all.toLocaleString('en-US')}.`,
    },
    columns: {
      title: 'Columns',
      lead: 'Correct anything that was misunderstood, then check the file again.',
      sheet: 'Sheet',
      unnamed: (number: number) => `Column ${number}`,
      unread: 'Not read',
      asDetected: (field: string) => `${field} (with other columns)`,
      others: (count: number) => `${some(count, 'column')} not read`,
      twice: (field: string) => `Two columns are set to ${field}. Choose one of them.`,
      defaults: 'Where the file says nothing',
      submit: 'Check again',
    },
  },
})
