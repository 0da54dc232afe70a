export * from "@surefoot/hooks/later";
