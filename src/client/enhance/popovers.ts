// What `popover="auto"` does, for Safari 16. The styles are in overlays.css.
const opened = (): Element | null => document.querySelector('[popover][data-open]')

function hidePopover(this: Element): void {
  this.removeAttribute('data-open')
}

HTMLElement.prototype.hidePopover = hidePopover

document.addEventListener(
  'click',
  (event) => {
    const target = event.target as Element
    const open = opened()
    const id = target.closest('[popovertarget]')?.getAttribute('popovertarget')
    if (id) return void document.getElementById(id)?.toggleAttribute('data-open')
    if (!open || open.contains(target)) return
    // A tap on the dimmed page only closes it.
    event.preventDefault()
    event.stopPropagation()
    hidePopover.call(open)
  },
  true,
)

document.addEventListener('keydown', ({ key }) => key === 'Escape' && opened()?.removeAttribute('data-open'))
