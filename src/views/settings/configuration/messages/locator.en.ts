export const locator = {
  title: 'Store locator',
  keys: {
    features: {
      label: 'Amenities and filters',
      row: 'feature',
      parts: {
        code: 'Code',
        name: 'Name',
        category: 'Heading',
        filterable: 'A filter in the locator',
        public: "Listed on a store's page",
      },
    },
    mapDefaults: { label: 'Where the map starts', parts: { lat: 'Latitude', lng: 'Longitude', zoom: 'Zoom' } },
    zoomThreshold: { label: 'Widest zoom that shows stores' },
    singleLocationZoom: { label: 'Zoom for one store' },
    panThreshold: { label: 'Pan that starts a new search', hint: 'Pixels.' },
    geolocationThreshold: { label: 'Least accuracy of a location', hint: 'Meters.' },
    searchRadius: { label: 'How far a search reaches', hint: 'Miles or kilometers, by locale.' },
    mapTileUrl: {
      label: 'Street map tiles',
      hint: "Such as https://tiles.example.com/{z}/{x}/{y}.png. Read your provider's usage policy first. Empty shows the built-in outline map.",
    },
    mapTileAttribution: { label: 'Credit for the tiles', hint: 'Shown on the map, as your provider requires.' },
    mapOriginCookieMaxAge: { label: 'How long a visit from a maps app counts once' },
    deliveryProviders: {
      label: 'Delivery providers',
      hint: 'They show while delivery is on, under Features.',
      row: 'provider',
      parts: { name: 'Name', url: 'Web address' },
    },
  },
}
