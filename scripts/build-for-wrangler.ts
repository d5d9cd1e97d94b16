/** What wrangler.toml runs before it serves or deploys. */

import "./build-modules";
import "./build-pages";
