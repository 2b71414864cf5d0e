import { scratchFolder } from '../testing/cli.ts';
import { storeSuite } from '../testing/store-suite.ts';

storeSuite(() => ({ dataDir: scratchFolder() }));
