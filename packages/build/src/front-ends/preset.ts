import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { assetBase, frontEndFolder, type FrontEndName } from '@attestry/contracts/shell';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import webpack, { type Configuration } from 'webpack';
import { federationPlugin } from './federation';

const require = createRequire(import.meta.url);
const besideThis = (file: string) => fileURLToPath(new URL(file, import.meta.url));

interface PresetOptions {
  root: string;
  outDir: string;
  mode: 'production' | 'development';
}

// Chromium then compiles a script while it downloads, and not on the main thread at each first call.
const compileOnArrival = () =>
  new webpack.BannerPlugin({
    test: /\.js$/,
    banner: '//# allFunctionsCalledOnLoad',
    raw: true,
    // After the minifier, which drops comments.
    stage: webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_INLINE,
  });

/** The webpack configuration of any of the five front ends. */
export function preset(name: FrontEndName, { root, outDir, mode }: PresetOptions): Configuration {
  const isDevelopment = mode === 'development';

  return {
    name,
    mode,
    context: path.resolve(root, frontEndFolder(name)),
    // A slice's only entry is the one that federation makes for it.
    entry: name === 'shell' ? { shell: ['./src/icon.svg', './src/main.tsx'] } : {},
    target: ['web', 'es2022'],
    // The default for development is `eval`, which the Content-Security-Policy forbids.
    devtool: isDevelopment && 'cheap-module-source-map',
    cache: isDevelopment && {
      type: 'filesystem',
      cacheDirectory: path.resolve(root, '.cache/webpack'),
      buildDependencies: { preset: [besideThis('preset.ts'), besideThis('federation.ts')] },
    },
    experiments: { css: name === 'shell' },
    output: {
      path: path.resolve(outDir),
      publicPath: assetBase(name),
      uniqueName: `attestry_${name}`,
      filename: '[name].[contenthash:12].js',
      chunkFilename: '[name].[contenthash:12].js',
      cssFilename: '[name].[contenthash:12].css',
      assetModuleFilename: '[name].[contenthash:12][ext]',
      chunkLoadTimeout: 20_000,
    },
    resolve: { extensions: ['.tsx', '.ts', '.js'] },
    module: {
      rules: [
        {
          test: /\.tsx?$/,
          loader: require.resolve('swc-loader'),
          options: {
            swcrc: false,
            jsc: {
              target: 'es2022',
              parser: { syntax: 'typescript' },
              // The shell shares only the production JSX runtime.
              transform: { react: { runtime: 'automatic', development: false } },
            },
          },
        },
        { test: /\.(svg|woff2)$/, type: 'asset/resource' },
      ],
      parser: { javascript: { exportsPresence: 'error' } },
    },
    optimization: {
      emitOnErrors: false,
      // webpack's default minifier miscompiles single-spa, which then drops `customProps`.
      minimizer: [
        new MinimizerPlugin({ test: /\.js$/, minify: MinimizerPlugin.swcMinify, parallel: false }),
        compileOnArrival(),
      ],
    },
    performance: false,
    infrastructureLogging: { level: 'error' },
    plugins: [federationPlugin(name)],
  };
}
