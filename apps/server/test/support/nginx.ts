import { writeFileSync } from 'node:fs'
import { accepts, program, Service } from './services.ts'

/** Runs nginx with `config` as its `http` block, which listens on `port`. It writes only to `folder`. */
export function startNginx(port: number, config: string, folder: string) {
  const temps = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (it) => `${it}_temp_path ${it};`,
  )
  const http = `access_log off; ${temps.join(' ')} ${config}`
  writeFileSync(
    `${folder}/conf`,
    `daemon off; master_process off; pid pid; events {} http { ${http} }`,
  )
  const command = [program('nginx'), '-p', folder, '-c', 'conf', '-e', 'errors']
  return new Service(command, () => accepts(port), { cwd: folder }).start()
}
