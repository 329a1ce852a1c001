import { type LookupAddress, lookup } from 'node:dns'
import { BlockList, isIP, type LookupFunction } from 'node:net'
import { Agent, request } from 'undici'

const TIMEOUT_MS = 15_000

const privateRanges = new BlockList()
for (const range of [
  ...['0.0.0.0/8', '10.0.0.0/8', '100.64.0.0/10', '127.0.0.0/8', '169.254.0.0/16', '172.16.0.0/12'],
  ...['192.0.0.0/24', '192.168.0.0/16', '198.18.0.0/15', '224.0.0.0/3'],
  // Loopback, the ranges that embed an IPv4 address, unique local, link and site local, and multicast.
  ...['::/96', '64:ff9b::/32', '2001::/32', '2002::/16', 'fc00::/7', 'fe80::/9', 'ff00::/8'],
]) {
  const [network = '', bits] = range.split('/')
  privateRanges.addSubnet(network, Number(bits), isIP(network) === 6 ? 'ipv6' : 'ipv4')
}

export class PrivateAddress extends Error {
  override message = 'The address is in a private range'
}

const isPrivateIp = (ip: string): boolean => privateRanges.check(ip, isIP(ip) === 6 ? 'ipv6' : 'ipv4')

/** What can be told without a lookup. `URL` has already turned spellings such as `0x7f.1` into the usual one. */
export function namesPrivateHost(url: string): boolean {
  const host = new URL(url).hostname.replace(/^\[|\]$|\.$/g, '')
  return isIP(host) ? isPrivateIp(host) : /(^|\.)(localhost|local|internal)$/.test(host)
}

/** Judges the very addresses that the socket will use, so a name can't change its answer between check and call. */
export function publicOnly(resolve: typeof lookup = lookup): LookupFunction {
  return (host, options, done) =>
    resolve(host, { ...options, all: true }, (error, found: LookupAddress[]) => {
      if (error || found.some(({ address }) => isPrivateIp(address))) return done(error ?? new PrivateAddress(), [])
      return options.all ? done(null, found) : done(null, found[0]?.address ?? '', found[0]?.family)
    })
}

interface Post {
  headers: Record<string, string>
  body: string | Buffer
  allowPrivate: boolean
}

/** Posts to an address that a user supplied, and returns the status. It follows no redirect and reads no answer. */
export async function postOutside(url: string, { headers, body, allowPrivate }: Post): Promise<number> {
  if (!allowPrivate && namesPrivateHost(url)) throw new PrivateAddress()
  const dispatcher = new Agent(allowPrivate ? {} : { connect: { lookup: publicOnly() } })
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS)
    const answer = await request(url, { method: 'POST', headers, body, dispatcher, signal })
    await answer.body.dump()
    return answer.statusCode
  } finally {
    await dispatcher.destroy()
  }
}
