// What `installProbes` in browser.js adds to a page.
interface Window {
  until<Found>(find: () => Found): Promise<NonNullable<Found>>;
  press(name: string): Promise<void>;
  longestTask: number;
}
