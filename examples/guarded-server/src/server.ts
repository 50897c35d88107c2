import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { guardServer } from 'toolcharter/runtime';
import { contracts } from '../generated/notes.contracts.js';
import { DELETE_NOTE, deleteNote, host, READ_NOTE, readNote, SAVE_NOTE, saveNote } from './notes.js';

serveStdio(() => {
  const server = new McpServer({ name: 'notes', version: '1.0.0' });
  server.registerTool('read_note', READ_NOTE, readNote);
  server.registerTool('save_note', SAVE_NOTE, saveNote);
  server.registerTool('delete_note', DELETE_NOTE, deleteNote);
  return guardServer(server, contracts, host);
});
