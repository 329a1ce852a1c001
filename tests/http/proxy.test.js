import { readFileSync } from 'node:fs'
import t from 'tap'
import { parse } from 'yaml'
import { diagnose } from '#modules/operations'
import { openShop } from '../support/shop.js'

const { services, networks } = parse(readFileSync('docker-compose.yml', 'utf8'), { merge: true })

/** A shop, and the address that it takes a customer to have when `proxy` forwards their request. */
async function openBehind(t, TRUST_PROXY) {
  let seen
  const shop = await openShop(t, { TRUST_PROXY, DEMO_DATA: 'off' }, (app) =>
    app.addHook('onRequest', async ({ ip }) => {
      seen = ip
    }),
  )
  const forward = (proxy, customer) =>
    shop.visitor().send('GET', '/menu', { remoteAddress: proxy, headers: { 'x-forwarded-for': customer } })
  return Object.assign(shop, { addressVia: (proxy, customer) => forward(proxy, customer).then(() => seen) })
}

const warnings = ({ logs }) => logs.filter((line) => line.includes('TRUST_PROXY'))
const verdict = async ({ deps }) => (await diagnose(deps)).find(({ name }) => name === 'proxy')

t.test('a proxy that is not trusted is named once in the log, and by doctor and the console', async (t) => {
  const shop = await openBehind(t, '10.0.0.1')
  await shop.addressVia('10.0.0.1', '203.0.113.9')
  t.same([warnings(shop), (await verdict(shop)).status], [[], 'ok'])

  for (const _ of [1, 2]) await shop.addressVia('::ffff:10.0.0.2', '203.0.113.9')
  t.equal(warnings(shop).length, 1)
  t.match(await verdict(shop), { status: 'warning', message: 'came from 10.0.0.2.' })
  t.match(await (await shop.signInStaff()).read('/admin/health'), 'Forwarded requests came from 10.0.0.2,')
  shop.deps.env.trustedProxies.push('10.0.0.2')
  t.equal((await verdict(shop)).status, 'ok', 'until TRUST_PROXY changes')
})

t.test("the compose cluster trusts Caddy's two addresses and no other", async (t) => {
  const shop = await openBehind(t, services.node1.environment.TRUST_PROXY)
  const { ipv4_address: v4, ipv6_address: v6 } = services.proxy.networks.cluster
  for (const proxy of [v4, `::ffff:${v4}`, v6]) t.equal(await shop.addressVia(proxy, '2001:db8::7'), '2001:db8::7')
  const [{ gateway }] = networks.cluster.ipam.config
  t.equal(await shop.addressVia(gateway, '203.0.113.9'), gateway)
  t.ok(networks.cluster.enable_ipv6, "or Docker would give every IPv6 customer the gateway's address")
})

t.test("the single compose node trusts the host's proxy, which arrives from the gateway", async (t) => {
  const shop = await openBehind(t, /:-(.*)\}/.exec(services.app.environment.TRUST_PROXY)[1])
  const [{ gateway }] = networks.default.ipam.config
  t.equal(await shop.addressVia(gateway, '2001:db8::7'), '2001:db8::7')
  t.match(services.app.ports, [/^127\.0\.0\.1:/], 'and only the host can')
})

t.test('every compose service rotates its log', async (t) => {
  t.same(
    Object.keys(services).filter((name) => !services[name].logging?.options['max-size']),
    [],
  )
})
