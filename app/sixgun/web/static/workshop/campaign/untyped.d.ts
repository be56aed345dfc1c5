// What a campaign's page uses from the files that are not checked.

declare module "*/habits.js" {
  export const habits: { real_dice: boolean; real_cards: boolean; every_reaction: boolean };
}
