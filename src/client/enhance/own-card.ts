// Opening the expander chooses to register a card. Without a script, typing in it does.
const expander = document.querySelector<HTMLDetailsElement>('.own-card')
const choice = expander?.querySelector<HTMLInputElement>('[name="cardRewards"]')

if (expander && choice) {
  const follow = (): void => {
    choice.value = expander.open ? 'registerCard' : 'digitalCard'
  }
  expander.addEventListener('toggle', follow)
  follow()
}
