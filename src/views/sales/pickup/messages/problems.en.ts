export const pickupProblems = {
  SLOT_UNAVAILABLE: "That pickup time isn't available. Choose another.",
  NO_SERVICE_TIME: 'No valid service time.',
  HIGH_VOLUME_STORE: 'This store is very busy right now. Choose a later pickup time or another store.',
  STORE_NOT_AVAILABLE: 'This store has paused mobile orders for a little while.',

  CURBSIDE_UNAVAILABLE:
    'Curbside is not available right now. Head to the entryway or drive-thru to pick up your order. See you soon!',
  INVALID_STALL: 'Select your parking spot.',
  NAME_REQUIRED: 'Enter your first name, so that we know who to look for.',
  ORDER_FINISHED: 'This order has been picked up or cancelled, so there is nothing to check in for.',
  PICKUP_TIME_PASSED: "This order was due hours ago. If you haven't had it, please ask at the counter.",
  CHECK_IN_FAILED: 'Something went wrong on our end. If you have placed an order, park in curbside pick up.',

  PLACE_NOT_FOUND: "We couldn't find that location.",
  NO_STORES: 'No stores were found.',
  INVALID_POSITION: 'A position needs a latitude from -90 to 90 and a longitude from -180 to 180.',
  INVALID_MAP: "The map position in that link isn't valid. It should look like 40.73,-73.99,14z.",
  UNKNOWN_FEATURE: ({ feature }: { feature: string }) => `There is no filter called “${feature}”.`,
  TOO_MANY_FAVORITE_STORES: ({ limit }: { limit: number }) =>
    `You can have up to ${limit} favorite stores. Remove one to add another.`,
}
