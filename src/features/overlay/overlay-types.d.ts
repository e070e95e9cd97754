export {};

declare global {
  interface SettingConfig {
    "earshot.showHearing": boolean;
    "earshot.showRooms": boolean;
  }
}
