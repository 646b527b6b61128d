// The seconds for which a case has been in sight. They stand still while the page is hidden.

let [banked, since] = [0, 0];

export function restart() {
  [banked, since] = [0, performance.now()];
}

export const read = () => banked + (performance.now() - since) / 1000;

document.onvisibilitychange = () => {
  if (document.hidden) banked = read();
  else since = performance.now();
};
