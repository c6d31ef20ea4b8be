// Stops on a Node that the build tools have no binaries for. Old versions must be able to parse it.
const [major, minor] = process.versions.node.split('.').map(Number)

if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `10,000 needs Node 20.19 or a later 20, or Node 22.12 or later. This is Node ${process.versions.node}.`,
  )
  process.exit(1)
}
