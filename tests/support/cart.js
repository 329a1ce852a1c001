/** Chooses Union Square and puts a latte in the cart of a page or a browser context, without loading a page. */
export async function addLatte({ request }) {
  await request.post('/menu/store', { form: { storeNumber: '101' }, failOnStatusCode: true })
  await request.post('/menu/product/1001/hot', { form: { size: 'medium' }, failOnStatusCode: true })
}
