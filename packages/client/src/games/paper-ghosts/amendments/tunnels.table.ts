import { tunnels } from "../inquiry/tunnels.tsx";

export default tunnels;
