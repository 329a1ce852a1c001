import assert from 'node:assert/strict'
import { createInterface } from 'node:readline'
import { Client } from '../../support/client.js'

/** A client that follows redirects and live regions. Each request's time joins `traffic.times` as it was when sent. */
export class Browser extends Client {
  constructor({ server, cookies }, traffic) {
    super(server)
    Object.assign(this, { cookies: new Map(cookies), traffic })
  }

  async timed(request) {
    const { times } = this.traffic
    const sentAt = performance.now()
    const answer = await request()
    times.push(performance.now() - sentAt)
    return answer
  }

  async open(path) {
    return (await this.timed(() => this.get(path))).text()
  }

  /** Gives the page that the form leads to. */
  async submit(path, fields) {
    return this.open((await this.timed(() => this.post(path, fields))).location)
  }

  /**
   * Opens a page and keeps it current, as `live-region` does: one fetch at a time, whenever its stream announces
   * another version than it shows. `onPage` gets each copy.
   */
  async watch(path, onPage) {
    let shown
    let announced
    let isFetching = false
    let isClosed = false

    function show(html) {
      shown = /<live-region [^>]*version="([^"]*)"/.exec(html)[1]
      onPage(html, shown)
    }
    const catchUp = async () => {
      if (isFetching) return
      isFetching = true
      for (let sought; !isClosed && announced !== shown && announced !== sought; show(await this.open(path))) {
        sought = announced
      }
      isFetching = false
    }

    show(await this.open(path))
    const request = { method: 'GET', path: `${path}/events`, headers: { cookie: this.cookie } }
    const { statusCode, body } = await this.timed(() => this.server.pool.request(request))
    assert.equal(statusCode, 200, request.path)
    const lines = createInterface({ input: body })
    lines.on('error', (error) => assert(isClosed, error))
    lines.on('close', () => assert(isClosed, `${request.path} ended`))
    lines.on('line', (line) => {
      if (!line.startsWith('data: ')) return
      announced = line.slice('data: '.length)
      void catchUp()
    })

    return {
      show(html) {
        show(html)
        void catchUp()
      },
      close() {
        isClosed = true
        body.on('error', () => undefined).destroy()
      },
    }
  }
}
