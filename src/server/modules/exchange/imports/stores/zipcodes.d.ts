declare module 'zipcodes' {
  interface PostalArea {
    latitude: number
    longitude: number
    city: string
    /** A code in the US and a name in Canada. */
    state: string
  }

  const zipcodes: {
    lookup(code: string): PostalArea | undefined
    states: { full: Record<string, string> }
  }
  export default zipcodes
}
