export const pickup = {
  title: 'Pickup',
  keys: {
    enableScheduledOrdering: { label: 'Customers can choose a pickup time' },
    slotMinutes: { label: 'Minutes between pickup times' },
    scheduleAheadMinutes: { label: 'How far ahead an order can be scheduled', hint: 'Minutes.' },
    slotCapacityItems: { label: 'Items in one pickup time', hint: 'A store can set its own on its board.' },
    queueLimitItems: {
      label: 'Longest queue, in items',
      hint: 'Past it, customers are asked to choose a later time or another store. 0 is no limit.',
    },
    secondsPerItem: { label: 'Seconds to make an item', hint: 'Used until a store has shown its own pace.' },
  },
}
