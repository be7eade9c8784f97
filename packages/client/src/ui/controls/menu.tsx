import { Ellipsis, type LucideIcon } from "lucide-react";
import type { ReactElement } from "react";
import { Menu as AriaMenu, MenuItem, MenuTrigger, Popover } from "react-aria-components";
import { IconButton } from "./button.tsx";

export interface MenuEntry {
  /** Needed where two entries could have the same words. */
  id?: string;
  label: string;
  icon?: LucideIcon;
  onAction: () => void;
}

interface MenuProps {
  label: string;
  icon?: LucideIcon;
  /** `false` stands for an entry that does not apply. With none left there is no button. */
  entries: readonly (MenuEntry | false)[];
}

export function Menu({ label, icon = Ellipsis, entries }: MenuProps): ReactElement | null {
  const offered = entries.filter((entry) => entry !== false);
  if (offered.length === 0) return null;
  return (
    <MenuTrigger>
      <IconButton label={label} icon={icon} />
      <Popover className="menu" placement="bottom end" offset={4}>
        <AriaMenu>
          {offered.map(({ label: words, id = words, icon: Icon, onAction }) => (
            <MenuItem key={id} id={id} textValue={words} className="menu-item" onAction={onAction}>
              {Icon && <Icon size={18} aria-hidden />}
              {words}
            </MenuItem>
          ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}
