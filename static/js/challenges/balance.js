/** @param {number} balance Brings the header's light points up to date. */
export function showBalance(balance) {
  for (const element of document.querySelectorAll("[data-wallet-balance]")) {
    element.textContent = `${balance}`;
  }
}
