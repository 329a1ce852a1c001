import type { ReactElement, ReactNode } from 'react'
import { localPath } from '#model/paths'
import { type Notice, usePage } from '#views/context'
import { ButtonLink, IconButton } from './button.js'
import { Dialog } from './dialog.js'
import { Icon } from './icon.js'
import { Thumbnail } from './thumbnail.js'

export function Notices(): ReactElement {
  const { notice, t, ownUrl } = usePage()
  return (
    <div className="toasts" role="status">
      <div id="notices">
        {notice && (notice.title ? <NoticeDialog notice={notice} title={notice.title} /> : <Toast notice={notice} />)}
      </div>
      <Toast id="draft-restored" hidden notice={{ text: t.nav.draftRestored }}>
        <a href={localPath(ownUrl, '/')} data-discard>
          {t.nav.discardDraft}
        </a>
      </Toast>
      <Toast id="offline" hidden notice={{ tone: 'problem', text: t.nav.offline }} />
      <Toast id="needs-connection" hidden notice={{ tone: 'problem', text: t.app.offline.notOrdered }} />
    </div>
  )
}

interface ToastProps {
  notice: Notice
  id?: string
  hidden?: boolean
  children?: ReactNode
}

function Toast({ notice, id, hidden, children }: ToastProps): ReactElement {
  const { t } = usePage()
  const isProblem = notice.tone === 'problem'
  return (
    <div id={id} hidden={hidden} className={isProblem ? 'toast toast--problem' : 'toast'}>
      {notice.imageUrl ? <Thumbnail url={notice.imageUrl} size={44} /> : <Icon name={isProblem ? 'alert' : 'check'} />}
      <p>{notice.text}</p>
      {notice.action && <a href={notice.action.href}>{notice.action.label}</a>}
      {children}
      <IconButton type="button" icon="close" className="needs-script" data-dismiss label={t.nav.dismiss} />
    </div>
  )
}

function NoticeDialog({ notice: { text, tone, action }, title }: { notice: Notice; title: string }): ReactElement {
  const onward = action && <ButtonLink href={action.href} label={action.label} />
  return (
    <Dialog id="notice" title={title} icon={tone === 'success' ? 'check' : 'alert'} action={onward}>
      <p>{text}</p>
    </Dialog>
  )
}
